// The metadata subheaders. SAS refuses a file, or crashes, over fields that other readers ignore, so each is as SAS has it.
import type { Column } from '../dataset.js'
import { Signature } from '../format/subheaders.js'
import { Compression } from '../kernel/abi.js'
import { Block, type Location } from './block.js'
import { PAGE_MASK, type Pages } from './pages.js'
import type { RowShape } from './row-shape.js'
import { addTextSubheaders, FRAME, type SubheaderSink, type Texts } from './texts.js'

export interface Description {
  readonly columns: readonly Column[]
  readonly texts: Texts
  readonly shape: RowShape
  readonly compression: Compression
  /** The position of each sort key among the columns. */
  readonly sortKeys: readonly { readonly column: number; readonly descending: boolean }[]
}

const ROW_SIZE_LENGTH = 808
const MOST_NAMES = 4089
const MOST_ATTRIBUTES = 1535
const MOST_LISTED = 16345
/** The kinds that the counts subheader has an entry for. We write the first four. */
const COUNTED = [Signature.Attributes, Signature.Text, Signature.Names, Signature.List, -5, -6, -7]

/** Adds subheaders to the pages, and notes where each kind went. */
class Ledger implements SubheaderSink {
  readonly #pages: Pages
  readonly #places = new Map<Signature, Location[]>()
  largestPayload = 0

  constructor(pages: Pages) {
    this.#pages = pages
  }

  get room(): number {
    return this.#pages.room
  }

  placesOf(signature: Signature): Location[] {
    return this.#places.get(signature) ?? []
  }

  add(signature: Signature, size: number): Block {
    const isVariable = COUNTED.includes(signature)
    const block = this.#pages.addSubheader(size, isVariable).words(0, signature)
    if (!this.#places.has(signature)) this.#places.set(signature, [])
    this.placesOf(signature).push(this.#pages.last)
    if (!isVariable) return block
    this.largestPayload = Math.max(this.largestPayload, size - 20)
    return block.shorts(8, size - 20)
  }
}

const ascii = (text: string) => new TextEncoder().encode(text)

function nameFlag(name: string): number {
  if (!/^[A-Za-z_]\w*$/.test(name)) return 0x0c00
  return name.length <= 8 ? 0x0400 : 0x0800
}

function addAttributes(ledger: Ledger, { columns, shape }: Description): void {
  for (let first = 0; first < columns.length; ) {
    const fitting = Math.floor((ledger.room - FRAME) / 16)
    const count = Math.min(columns.length - first, MOST_ATTRIBUTES, fitting > 0 ? fitting : MOST_ATTRIBUTES)
    const block = ledger.add(Signature.Attributes, FRAME + 16 * count)
    for (let at = 16; at <= 16 * count; at += 16, first++) {
      const { name, length, type } = columns[first]!
      block
        .words(at, shape.offsets[first]!)
        .int(at + 8, length)
        .shorts(at + 12, nameFlag(name), type === 'number' ? 1 : 2)
    }
  }
}

/** SAS's own list looks like a hash table of the names. It accepts this plain order. Gives the size to record. */
function addLists(ledger: Ledger, columnCount: number): number {
  let total = 0
  for (let left = columnCount; columnCount > 1 && left > 0; left -= MOST_LISTED) {
    const count = Math.min(left, MOST_LISTED)
    const size = 50 + 2 * count
    const block = ledger
      .add(Signature.List, size)
      .shorts(10, 0x7fc8)
      .words(16, size - FRAME)
      .shorts(24, count, count, 1, count)
    for (let i = 0; i < count; i++) block.shorts(38 + 2 * i, i + 1)
    total += size - FRAME
  }
  return total
}

function fillCounts(counts: Block, ledger: Ledger): void {
  const kinds = COUNTED.map((signature) => ledger.placesOf(signature))
  counts.words(8, ledger.largestPayload, kinds.filter(({ length }) => length).length, COUNTED.length).words(112, 1804)
  kinds.forEach((places, i) => {
    counts.words(120 + 40 * i, COUNTED[i]!)
    if (places.length) counts.location(128 + 40 * i, places[0]!).location(144 + 40 * i, places.at(-1)!)
  })
}

/** Gives the row-size subheader, which is the last thing on page 1. It still lacks what depends on the rows. */
export function addMetadata(pages: Pages, description: Description): Block {
  const { columns, texts, compression, sortKeys } = description
  const ledger = new Ledger(pages)
  const rowSize = ledger.add(Signature.RowSize, ROW_SIZE_LENGTH)
  ledger.add(Signature.ColumnCount, 24).words(8, columns.length)
  const counts = ledger.add(Signature.Counts, 600)

  const method = ['', 'SASYZCRL', 'SASYZCR2'][compression]!
  const blanks = () => ascii(' '.repeat(8))
  const own = [
    new Uint8Array(4),
    ascii(method),
    blanks(),
    new Block(blanks()).put(0, texts.type).bytes,
    ascii('DATASTEP'),
    texts.label,
  ]
  const references = addTextSubheaders([...own, ...texts.columns.flat()], ledger)
  const referencesOf = (column: number) => references.slice(own.length + 4 * column, own.length + 4 * column + 4)

  const sortBytes = new Map(sortKeys.map(({ column, descending }, i) => [column, i + 1 + (descending ? 0x80 : 0)]))
  for (let first = 0; first < columns.length; first += MOST_NAMES) {
    const count = Math.min(columns.length - first, MOST_NAMES)
    const block = ledger.add(Signature.Names, FRAME + 8 * count)
    for (let i = 0; i < count; i++)
      block.shorts(16 + 8 * i, ...referencesOf(first + i)[0]!, sortBytes.get(first + i) ?? 0)
  }
  addAttributes(ledger, description)
  const listSize = addLists(ledger, columns.length)
  columns.forEach((c, i) => {
    const [, label, informat, format] = referencesOf(i)
    ledger
      .add(Signature.Format, 64)
      .shorts(24, c.formatWidth, c.formatDecimals, c.informatWidth, c.informatDecimals)
      .shorts(40, ...informat!, ...format!, ...label!)
  })
  pages.endMetadata()
  fillCounts(counts, ledger)

  const compressed = compression !== Compression.None
  const formats = ledger.placesOf(Signature.Format)
  const formatsOn = (page: number) => formats.filter((place) => place.page === page).length
  const longest = (which: number) => texts.columns.reduce((most, strings) => Math.max(most, strings[which]!.length), 0)
  const nameBytes = texts.columns.reduce((sum, [name]) => sum + name.length, 0)
  const [zeros, methodName, blank, type, step, label] = references
  rowSize
    .words(8, compressed ? 305 : 240)
    .words(32, compressed ? 0x22303a : 0x223011, pages.rowLength)
    .words(
      64,
      compressed ? 2 : 0,
      formatsOn(formats[0]!.page),
      formatsOn(formats[0]!.page + 1),
      listSize,
      nameBytes,
      pages.pageSize,
    )
    .words(120, compressed ? 0 : pages.capacity, -1, -1)
    .int(440, PAGE_MASK)
    .location(512, { page: 1, slot: 2 })
    .location(528, formats.at(-1)!)
    .location(576, formats[0]!)
    .shorts(672, ...zeros!, ...label!, ...type!, ...methodName!, ...blank!, ...step!)
    .shorts(744, 4, 1, ledger.placesOf(Signature.Text).length, longest(0), longest(1))
    .shorts(766, compressed ? 0 : pages.rowsPerDataPage)
    .put(795, [1])
  if (sortKeys.length) rowSize.shorts(756, 5, 2, sortKeys.length)
  return rowSize
}

/** All in the metadata that depends on the rows. */
export interface Totals {
  readonly rowCount: number
  readonly pageCount: number
  readonly pointerCount: number
  readonly firstRow: Location
  readonly lastRow: Location
}

export function addTotals(rowSize: Block, { rowCount, pointerCount, firstRow, lastRow }: Totals): Block {
  const none = { page: 0, slot: 3 }
  return rowSize
    .words(16, pointerCount + 2)
    .words(48, rowCount)
    .words(776, rowCount)
    .location(544, rowCount ? firstRow : none)
    .location(560, rowCount ? lastRow : none)
}
