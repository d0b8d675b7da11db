import { files, readExactly } from '@unsas/sas7bdat/io'
import { laidOutSize, layOut, vectorAt } from './layout.js'
import { fieldsOf, type Selection, type Source, within } from './source.js'

/**
 * A source that can be read again and knows its number of rows. One that cannot is read now, into a private temporary
 * file that has no name. Closing the result closes the source.
 */
export async function spool(source: Source, { tempDir }: { tempDir?: string } = {}): Promise<Source> {
  if (source.rereadable && source.rowCount !== undefined) return source
  const scratch = await files.scratch(tempDir)
  const records: { offset: number; size: number; rowCount: number }[] = []
  let end = 0
  try {
    for await (const batch of source.batches()) {
      const bytes = new Uint8Array(laidOutSize(batch))
      layOut(batch, bytes.buffer, 0)
      await scratch.append(bytes)
      records.push({ offset: end, size: bytes.length, rowCount: batch.rowCount })
      end += bytes.length
    }
  } catch (error) {
    await scratch.close()
    throw error
  }

  async function* stored(selection: Selection) {
    const fields = fieldsOf(source.schema, selection)
    for (const { offset, size, rowCount } of records) {
      const { buffer } = await readExactly({ size: end, read: scratch.read }, new Uint8Array(size), offset)
      const columns = fields.map((field, i) => vectorAt(buffer, 0, selection.columns?.[i] ?? i, field, rowCount))
      yield { rowCount, columns }
    }
  }
  return {
    schema: source.schema,
    rowCount: records.reduce((sum, { rowCount }) => sum + rowCount, 0),
    rereadable: true,
    batches: (selection = {}) => within(stored(selection), fieldsOf(source.schema, selection), selection),
    async close() {
      await scratch.close()
      await source.close()
    },
  }
}
