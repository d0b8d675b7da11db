import { Readable } from 'node:stream'
import { SasError } from '@unsas/sas7bdat/adapter'
import type { ByteSink } from '@unsas/sas7bdat/io'
import { type Batch, type Field, type Sink, type Source, streamingSink, withPasses } from '@unsas/transfer'
import { Dialect } from './abi.js'
import { linesOf } from './lines.js'
import { lineOf } from './print.js'

const MOST_ROWS = 2 ** 20 - 1
const MOST_COLUMNS = 2 ** 14
const MOST_CHARACTERS = 32767

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
const OOXML = 'http://schemas.openxmlformats.org'
const MAIN = `xmlns="${OOXML}/spreadsheetml/2006/main"`
const LINKS = `${OOXML}/officeDocument/2006/relationships`
const MEDIA = 'application/vnd.openxmlformats'

/** Styles 1 to 5, as assembly/print-xlsx.ts numbers them. */
const FORMATS = ['yyyy-mm-dd', 'yyyy-mm-dd hh:mm:ss', 'yyyy-mm-dd hh:mm:ss.000', '[h]:mm:ss', '[h]:mm:ss.000']
const WIDTHS: Partial<Record<Field['type'], number>> = { datetime: 23, string: 20 }

const links = (targets: Record<string, string>) =>
  `<Relationships xmlns="${OOXML}/package/2006/relationships">${Object.entries(targets)
    .map(([type, target]) => `<Relationship Id="${type}" Type="${LINKS}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`
const part = (name: string, type: string) =>
  `<Override PartName="/xl/${name}.xml" ContentType="${MEDIA}-officedocument.spreadsheetml.${type}+xml"/>`

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${OOXML}/package/2006/content-types"><Default Extension="rels" ContentType="${MEDIA}-package.relationships+xml"/>${part('workbook', 'sheet.main')}${part('worksheets/sheet1', 'worksheet')}${part('styles', 'styles')}</Types>`,
  '_rels/.rels': links({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': links({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets><sheet name="data" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  'xl/styles.xml': [
    `<styleSheet ${MAIN}><numFmts>`,
    ...FORMATS.map((code, i) => `<numFmt numFmtId="${164 + i}" formatCode="${code}"/>`),
    '</numFmts><fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>',
    '<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
    '<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf xfId="0"/>',
    ...FORMATS.map((_, i) => `<xf numFmtId="${164 + i}" xfId="0" applyNumberFormat="1"/>`),
    '</cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
  ].join(''),
}

function checkSize(rowCount: number, columnCount: number): void {
  if (rowCount <= MOST_ROWS && columnCount <= MOST_COLUMNS) return
  throw new SasError(
    'UNSUPPORTED',
    `A sheet holds ${MOST_ROWS} rows and ${MOST_COLUMNS} columns, and this table has more. Pick some with --limit, --where or --columns, or write CSV.`,
  )
}

function checkTexts({ columns, rowCount }: Batch, fields: readonly Field[], rowsBefore: number): void {
  columns.forEach(({ offsets, values }, i) => {
    const { name, type } = fields[i]!
    for (let row = 0; offsets && row < rowCount; row++) {
      const size = offsets[row + 1]! - offsets[row]!
      if (2 * size <= MOST_CHARACTERS) continue
      const text = Buffer.from(values.buffer, values.byteOffset + offsets[row]!, size).toString(
        type === 'bytes' ? 'hex' : 'utf8',
      )
      if (text.length <= MOST_CHARACTERS) continue
      const place = { row: rowsBefore + row + 1, column: name }
      const what = `has more than the ${MOST_CHARACTERS} characters that a cell holds. Leave the column out, or write CSV`
      throw new SasError('BAD_VALUE', `Row ${place.row} of column ${JSON.stringify(name)} ${what}.`, place)
    }
  })
}

async function* sheetOf(source: Source): AsyncGenerator<Uint8Array> {
  const { fields } = source.schema
  const prefixOf = (i: number) => Buffer.from(i ? '' : '<row>')
  const widthOf = ({ name, type }: Field) => Math.min(60, Math.max(name.length + 2, WIDTHS[type] ?? 13))
  const widths = fields.map(
    (field, i) => `<col min="${i + 1}" max="${i + 1}" width="${widthOf(field)}" customWidth="1"/>`,
  )
  const view =
    '<sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen" activePane="bottomLeft"/></sheetView>'
  yield Buffer.from(
    `${XML}<worksheet ${MAIN}><sheetViews>${view}</sheetViews>${fields.length ? `<cols>${widths.join('')}</cols>` : ''}<sheetData>`,
  )
  yield lineOf(
    Dialect.Xlsx,
    fields.map(({ name }) => name),
    prefixOf,
  )
  const checked = withPasses(source, async function* (batches) {
    let rows = 0
    for await (const batch of batches) {
      checkTexts(batch, fields, rows)
      rows += batch.rowCount
      checkSize(rows, 0)
      yield batch
    }
  })
  yield* linesOf(checked, Dialect.Xlsx, prefixOf)
  yield Buffer.from('</sheetData></worksheet>')
}

/** One sheet of typed cells. Text is never a formula. */
export function xlsxSink(target: ByteSink): Sink {
  return streamingSink(target, async function* (source) {
    checkSize(source.rowCount ?? 0, source.schema.fields.length)
    const zip = new (await import('yazl')).ZipFile()
    const output = zip.outputStream as Readable
    const sheet = Readable.from(sheetOf(source), { highWaterMark: 2 }).on('error', (error) => output.destroy(error))
    for (const [name, xml] of Object.entries(FIXED_PARTS)) zip.addBuffer(Buffer.from(XML + xml), name)
    zip.addReadStream(sheet, 'xl/worksheets/sheet1.xml', { compressionLevel: 1 })
    zip.end()
    try {
      yield* output
    } finally {
      sheet.destroy()
    }
  })
}
