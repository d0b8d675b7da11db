import { resolve } from 'node:path'
import { SasError } from '@unsas/sas7bdat/adapter'
import { type Content, local, spooled } from '@unsas/storage'
import { type Cast, ColumnSurvey, castsOf, retype } from '@unsas/text'
import { counted } from '@unsas/text/terminal'
import { type DataType, fieldsOf, isText, pick, type Selection, type Source, within } from '@unsas/transfer'
import { Database } from '../database.js'
import { Cells } from './cells.js'
import { utf8PathOf } from './encoding.js'
import { type Layout, layoutOf } from './layout.js'
import type { CsvOptions } from './options.js'
import { surveyOf } from './rows.js'

export interface CsvSource extends Source {
  readonly rowCount: number
  readonly delimiter: string
}

/** Names match without regard to case, so those that differ only in it are told apart too. */
function distinct(given: readonly string[], onNotice: CsvOptions['onNotice']): string[] {
  const stated = new Set(given.map((name) => name.toUpperCase()))
  const taken = new Set<string>()
  const uses = new Map<string, number>()
  return given.map((own, i) => {
    const stem = own || `column${i + 1}`
    let name = stem
    while (taken.has(name.toUpperCase()) || (name !== own && stated.has(name.toUpperCase()))) {
      uses.set(stem, (uses.get(stem) ?? 1) + 1)
      name = `${stem}_${uses.get(stem)}`
    }
    if (own && name !== own)
      onNotice?.(`Two columns are named ${JSON.stringify(own)}. The later is now ${JSON.stringify(name)}.`)
    taken.add(name.toUpperCase())
    return name
  })
}

/** The pass over the whole file that decides the types. */
async function surveyed(cells: Cells, layout: Layout, chosen: ReadonlyMap<number, DataType>, options: CsvOptions) {
  const surveys = layout.names.map((_, i) => new ColumnSurvey(options, chosen.has(i)))
  const { sample, start, end } = layout
  const rowBytes = sample.length ? (sample.at(-1)!.end - sample[0]!.start) / sample.length : 1
  // One value makes a column text for good, so those that the first rows settle need not be fetched.
  const isSettled = (i: number) =>
    chosen.has(i)
      ? isText(chosen.get(i)!)
      : !options.null &&
        surveyOf(
          sample.map(({ cells }) => cells[i]),
          options,
        ).misfit
  const positions = layout.names.flatMap((_, i) => (isSettled(i) ? [] : i))
  let [rowCount, blankCount] = [0, 0]
  for await (const batch of cells.batches(positions, 'mark')) {
    for (const [i, position] of positions.entries()) surveys[position]!.add(batch.columns[i]!, batch.rowCount)
    for (const isBlank of batch.columns.at(-1)!.values as Uint8Array) blankCount += isBlank
    rowCount += batch.rowCount
    options.onProgress?.(Math.min(1, (rowCount * rowBytes) / (end - start)))
  }
  if (options.keepBlankRows || layout.names.length === 1) blankCount = 0
  const fetched = new Set(positions)
  return { surveys, fetched, rowCount: rowCount - blankCount, blankCount }
}

/** A column that is text for the sake of a few values is seldom what its user expects. */
function noteOddValue(
  name: string,
  cells: readonly (string | undefined)[],
  survey: ColumnSurvey,
  options: CsvOptions,
): void {
  const values = cells.filter(Boolean).slice(0, 9)
  if (2 * values.filter((cell) => surveyOf([cell], options).isTyped).length <= values.length) return
  if (values.some((cell) => /^[0+]\d+$/.test(cell!))) return
  const row = survey.misfit ?? surveyOf(cells, options).misfit
  if (row)
    options.onNotice?.(
      `Column ${JSON.stringify(name)} is text, as row ${row} is unlike the others. See --null and --type.`,
    )
}

/** CSV or TSV, with types decided on the whole file, which is read for that now. Closing the source closes the content. */
export async function openCsv(content: Content, options: CsvOptions): Promise<CsvSource> {
  const opening = Database.open(options)
  opening.catch(() => {})
  const held: { close?(): unknown }[] = [
    content,
    { close: async () => (await opening.catch(() => undefined))?.close() },
  ]
  async function close(): Promise<void> {
    for (const item of held.splice(0).reverse()) await item.close?.()
  }
  try {
    const saved = await spooled(content, options.temp, options.signal)
    held.push(saved)
    const path = resolve(await utf8PathOf(saved, options))
    const file = await local.read(path)
    held.push(file)
    const layout = await layoutOf(file, options)
    const names = distinct(layout.names, options.onNotice)
    const chosen = options.typesFor?.(names.map((name) => ({ name }))) ?? new Map<number, DataType>()
    const cells = new Cells(await opening, path, layout, options)
    if (!layout.isPlain || layout.isSpaced) await cells.copyFrom(file, layout.isSpaced)
    const survey = () => surveyed(cells, layout, chosen, options)
    const { surveys, fetched, rowCount, blankCount } = await survey().catch((error) =>
      Cells.isUntidy(error) ? cells.copyFrom(file, true).then(survey) : Promise.reject(error),
    )
    if (blankCount) options.onNotice?.(`Left out: ${counted(blankCount, 'blank row')}. --keep-blank-rows keeps them.`)

    // A separator at the end of each line makes a column with no name and no values.
    const hasHeader = options.headerRows !== 0
    const columns = names
      .map((name, position) => ({ name, position, survey: surveys[position]!, chosen: chosen.get(position) }))
      .filter(
        ({ position, survey }) => !hasHeader || layout.names[position] || !fetched.has(position) || !survey.isEmpty,
      )
    const casts = castsOf(columns, options, layout.delimiter)
    const fields = columns.map(({ name, position, survey, chosen }, i) => {
      const cast = casts[i]!
      if (!chosen && !(cast instanceof SasError) && isText(cast.to))
        noteOddValue(
          name,
          layout.sample.map((row) => row.cells[position]),
          survey,
          options,
        )
      return {
        name,
        type: 'string' as const,
        metadata: new Map(),
        problem: cast instanceof SasError ? cast : undefined,
      }
    })
    const schema = { fields, metadata: new Map() }
    function batches(selection: Selection = {}) {
      const positions = pick(columns, selection.columns).map(({ position }) => position)
      return within(cells.batches(positions, blankCount ? 'drop' : undefined), fieldsOf(schema, selection), selection)
    }
    const sure = casts.flatMap((cast, i): [number, Cast][] => (cast instanceof SasError ? [] : [[i, cast]]))
    return {
      ...retype({ schema, rowCount, rereadable: true, batches, close }, new Map(sure)),
      rowCount,
      delimiter: layout.delimiter,
    }
  } catch (error) {
    await close()
    throw error
  }
}
