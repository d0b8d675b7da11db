import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { CACHE, SHARED } from './places.js'

export const SHAPES = { wide: 'wide-numeric', narrow: 'narrow-numeric', strings: 'strings', rle: 'rle', rdc: 'rdc' }
export type Shape = keyof typeof SHAPES

export function original(shape: Shape): string {
  const path = join(SHARED, 'bench', `${SHAPES[shape]}.sas7bdat`)
  if (!existsSync(path)) throw new Error(`${path} is missing. Set UNSAS_SHARED; see docs/benchmarks.md.`)
  return path
}

/** The shape's pages repeated up to a size. Made once. */
export function inflated(shape: Shape, megabytes: number): string {
  const path = join(CACHE, `${shape}-${megabytes}.sas7bdat`)
  if (existsSync(path)) return path
  mkdirSync(CACHE, { recursive: true })
  execFileSync(process.execPath, [
    join(SHARED, 'tools', 'inflate.mjs'),
    original(shape),
    `${path}.part`,
    `${megabytes}`,
  ])
  // Writing back would otherwise compete with the first measurements.
  if (process.platform !== 'win32') execFileSync('sync')
  renameSync(`${path}.part`, path)
  return path
}
