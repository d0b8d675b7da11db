import { readdirSync, renameSync, rmSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'

// Whoever uses a name creates it exclusively, so it need not be secret, and node:crypto is slow to load.
const randomHex = () => Array.from({ length: 16 }, () => Math.floor(16 * Math.random()).toString(16)).join('')
const prefix = () => `.unsas-${hostname().replace(/\W/g, '_')}-`
const nameIn = (folder: string) => join(folder, `${prefix()}${process.pid}-${randomHex()}.tmp`)
const swept = new Set<string>()

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}

/** What cannot be listed or removed is not ours to tidy. */
function ifAllowed(work: () => void): void {
  try {
    work()
  } catch {}
}

function sweep(folder: string): void {
  const start = prefix()
  for (const name of readdirSync(folder)) {
    const pid = name.startsWith(start) && Number(/^(\d+)-[\da-f]{16}\.tmp$/.exec(name.slice(start.length))?.[1])
    if (!pid || isRunning(pid)) continue
    // The owner may live on in a container of the same name. It then finds nothing, never half of its work.
    const claimed = nameIn(folder)
    ifAllowed(() => {
      renameSync(join(folder, name), claimed)
      rmSync(claimed, { recursive: true })
    })
  }
}

/** A new hidden path for a file or folder. A killed process cannot remove its own, so the next to come here does. */
export function temporaryIn(folder: string): string {
  if (swept.size < swept.add(folder).size) ifAllowed(() => sweep(folder))
  return nameIn(folder)
}
