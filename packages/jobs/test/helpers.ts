import { columnsIn, memoryFile } from '@unsas/fixtures'
import { cat, withSource } from '@unsas/jobs'

export const valuesAt = (location, options = {}) => withSource(location, options, columnsIn)

export async function linesAt(location, options = {}) {
  const file = memoryFile()
  await cat(location, file, { format: 'csv', ...options })
  return `${file.bytes()}`.split('\n').slice(0, -1)
}
