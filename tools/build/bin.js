#!/usr/bin/env node
// unsas-build [--shared-memory] [entry ...]
// Node takes about a millisecond to load each module, so a package ships as a few bundles: one for each of its exports
// and further entries, and one for each dynamic import.
import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { build } from 'esbuild'

const { values, positionals } = parseArgs({ options: { 'shared-memory': { type: 'boolean' } }, allowPositionals: true })
const { exports = {} } = JSON.parse(readFileSync('package.json', 'utf8'))
const exported = Object.values(exports).flatMap(({ types }) => types?.replace(/^\.\/dist\/types\/|\.d\.ts$/g, '') ?? [])

rmSync('dist', { recursive: true, force: true })
mkdirSync('dist')
if (existsSync('assembly')) {
  const { compile } = await import('./compile.js')
  const flags = values['shared-memory'] ? ['--sharedMemory', '--enable', 'threads'] : []
  writeFileSync('dist/kernel.wasm', await compile('assembly/index.ts', flags))
}
execSync(`tsc ${exported.length ? '--emitDeclarationOnly --outDir dist/types' : '--noEmit'}`, { stdio: 'inherit' })
await build({
  entryPoints: [...exported, ...positionals].map((entry) => `src/${entry}.ts`),
  entryNames: '[name]',
  outdir: 'dist',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
})
