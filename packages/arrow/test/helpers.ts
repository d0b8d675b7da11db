import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { fromArrow } from '@unsas/arrow'
import { writeSas7bdat } from '@unsas/sas7bdat/write'

export const python = process.env.UNSAS_PYTHON

export function runPython(script, input) {
  return execFileSync(python, [fileURLToPath(new URL(script, import.meta.url))], { input, maxBuffer: 1e9 })
}

/** The values as Arrow stores them; its own getters round times to milliseconds. */
export function storedValues(table) {
  return table.schema.fields.map((_, i) =>
    table.batches.flatMap((batch) => {
      const vector = batch.getChildAt(i)
      const [data] = vector.data
      return Array.from({ length: batch.numRows }, (_, row) =>
        !vector.isValid(row) ? null : data.valueOffsets ? vector.get(row) : data.values[row],
      )
    }),
  )
}

export async function sasBytes(data, options = {}) {
  const chunks = []
  await writeSas7bdat(
    { write: (bytes) => chunks.push(bytes), commit() {}, abort() {} },
    data.schema ? fromArrow(data) : data,
    options,
  )
  return Buffer.concat(chunks)
}
