import { describeStructure, formatText, openSas7bdat, type Sas7bdatFile } from '@unsas/sas7bdat'
import { fit, lineOf, ruleOf } from './grid.js'
import { counted, inputOf, noteReplaced, type TextFlags } from './source.js'
import { printable, printableLines } from './terminal.js'

interface InspectFlags extends TextFlags {
  json?: boolean
  structure?: boolean
}

const COMPRESSIONS = { none: 'none', rle: 'RLE (COMPRESS=CHAR)', rdc: 'RDC (COMPRESS=BINARY)' }

/** As SAS shows it, in the writer's time zone. */
function localTime(instant: Date | null, utcOffset: number): string {
  if (!instant) return ''
  const zone = `${utcOffset < 0 ? '-' : '+'}${new Date(Math.abs(utcOffset) * 1000).toISOString().slice(11, 16)}`
  const local = new Date(instant.getTime() + utcOffset * 1000).toJSON()
  return local ? `${local.slice(0, -5).replace('T', ' ')} ${zone}` : ''
}

function summaryOf({ rowCount, columns, metadata: m }: Sas7bdatFile, encoding: string | undefined): string {
  const declared = m.encoding ?? 'not recorded'
  const facts = {
    Name: m.name,
    Label: m.label,
    Type: m.type,
    Size: `${counted(rowCount, 'row')}, ${counted(columns.length, 'column')}`,
    Deleted: m.deletedRows ? `${counted(m.deletedRows, 'more row')}, not read` : '',
    'Sorted by': m.sortKeys.map(({ name, descending }) => (descending ? `${name} (descending)` : name)).join(', '),
    Encoding: encoding ? `${declared}; read as ${encoding}` : (m.encoding ?? `${declared}; read as wlatin1`),
    Compression: COMPRESSIONS[m.compression],
    Created: localTime(m.created, m.utcOffset),
    Modified: localTime(m.modified, m.utcOffset),
    Release: `${m.release}${m.host && ` on ${m.host}`}`,
    Layout: `${m.bits}-bit, ${m.byteOrder}-endian, ${counted(m.pageCount, 'page')} of ${counted(m.pageSize, 'byte')}`,
  }
  return Object.entries(facts)
    .map(([title, fact]) => fact && `${title.padEnd(13)}${printable(fact)}\n`)
    .join('')
}

function listingOf({ columns }: Sas7bdatFile): string {
  const titles = ['#', 'Name', 'Type', 'Length', 'Format', 'Informat', 'Label']
  const rows = columns.map((c, i) =>
    [
      `${i + 1}`,
      c.name,
      c.valueType,
      `${c.length}`,
      formatText(c.format, c.formatWidth, c.formatDecimals),
      formatText(c.informat, c.informatWidth, c.informatDecimals),
      c.label,
    ].map(printable),
  )
  const grid = titles.map((title) => ({ width: title.length, toRight: title === '#' || title === 'Length' }))
  fit(grid, rows)
  return lineOf(grid, titles) + ruleOf(grid) + rows.map((row) => lineOf(grid, row)).join('')
}

export async function inspect(source: string, { json, structure, encoding, invalidText }: InspectFlags): Promise<void> {
  const printJson = (value: unknown) => void process.stdout.write(`${printableLines(JSON.stringify(value, null, 2))}\n`)
  if (structure) return printJson(await describeStructure(inputOf(source)))
  const file = await openSas7bdat(inputOf(source), { encoding, invalidText })
  await file.close()
  const { rowCount, columns, metadata } = file
  if (json) printJson({ rowCount, ...metadata, columns })
  else process.stdout.write(`${summaryOf(file, encoding)}${columns.length ? `\n${listingOf(file)}` : ''}`)
  noteReplaced(metadata.replacedCount, 'label')
}
