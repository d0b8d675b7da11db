// npm run bench -- [--no-peers] [section ...]
import { availableParallelism, cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { columns, huge, rows, small } from './reading.js'

const SECTIONS: Record<string, (withPeers: boolean) => void> = { columns, rows, small, huge }

const { values, positionals } = parseArgs({ options: { 'no-peers': { type: 'boolean' } }, allowPositionals: true })
const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name))
if (unknown) throw new Error(`There is no section "${unknown}". The sections are ${Object.keys(SECTIONS).join(', ')}.`)

console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}. Targets are in brackets; ! marks a miss.`,
)
for (const name of positionals.length ? positionals : Object.keys(SECTIONS)) SECTIONS[name]!(!values['no-peers'])
