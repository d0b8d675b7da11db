import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import asc from 'assemblyscript/asc'

const FLAGS = '-O3 --enable simd --runtime stub --importMemory --maximumMemory 65536 --noExportMemory --noAssert'

/**
 * An AssemblyScript kernel as WebAssembly. Biome cannot parse a decorator on a function, so the source has `// @inline`.
 * @param {string} entry @param {string[]} more further flags
 */
export async function compile(entry, more = []) {
  let wasm = Buffer.alloc(0)
  const { error } = await asc.main(
    [entry, '-o', 'kernel', ...FLAGS.split(' '), '--use', 'abort=', '--disableWarning', '201', ...more],
    {
      stderr: process.stderr,
      readFile(file, folder) {
        const path = join(folder, file)
        return existsSync(path) ? readFileSync(path, 'utf8').replace(/^\/\/ @inline$/gm, '@inline') : null
      },
      writeFile(_, bytes) {
        wasm = Buffer.from(bytes)
      },
    },
  )
  if (error) throw error
  return wasm
}
