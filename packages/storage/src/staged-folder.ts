// Several files that appear together. A new folder is built beside its place and renamed. A folder that is there already
// may hold others' files, so ours are swapped in it, by a journal that a later run can finish.
import { basename, dirname, join, resolve } from 'node:path'
import { type ByteSink, readExactly, SasError, temporaryIn } from '@unsas/sas7bdat/io'
import type { Place } from './store.js'

/** It stands in the folder while files are swapped. Its ending makes every Parquet reader stop at it. */
const JOURNAL = /^UNFINISHED-(\w+)\.parquet$/
const NOTE = 'unsas was stopped while it replaced the files here. Run the same command again, and it will finish.'

interface Swap {
  /** Staged names and final ones. */
  readonly place: readonly (readonly [string, string])[]
  readonly remove: readonly string[]
}

const heldFor = (id: string) => `.unsas-swap-${id}`

async function swap({ store, path }: Place, id: string, { place, remove }: Swap): Promise<void> {
  const held = join(path, heldFor(id))
  for (const name of remove) await store.remove(join(path, basename(name)))
  for (const [staged, name] of place) {
    const from = join(held, basename(staged))
    if (await store.stat(from)) await store.rename(from, join(path, basename(name)))
  }
  await store.remove(join(path, `UNFINISHED-${id}.parquet`))
  await store.remove(held)
}

export const isJournal = (path: string): boolean => JOURNAL.test(basename(path))

export class StagedFolder {
  readonly #place: Place
  readonly #id: string
  readonly #staging: string

  private constructor(place: Place, id: string, staging: string) {
    this.#place = place
    this.#id = id
    this.#staging = staging
  }

  /** Completes a swap that was cut short. Writers that share a folder each have their own `id`. */
  static async recover(place: Place, id: string): Promise<void> {
    const journal = join(place.path, `UNFINISHED-${id}.parquet`)
    if (!(await place.store.stat(journal))) return
    const source = await place.store.read(journal)
    try {
      await swap(place, id, JSON.parse(`${await readExactly(source, Buffer.alloc(source.size), 0)}`))
    } finally {
      await source.close?.()
    }
  }

  static async create(place: Place, id: string): Promise<StagedFolder> {
    const { store, path } = place
    const existing = await store.stat(path)
    if (existing && existing.kind !== 'folder')
      throw new SasError('EXISTS', `${path} is a file, and a folder is needed there. Choose another name.`)
    const parent = existing ? path : dirname(resolve(path))
    await store.makeFolder(parent)
    const staging = temporaryIn(parent)
    await store.makeFolder(staging)
    return new StagedFolder(place, id, staging)
  }

  /** A staged name should match no pattern that looks for the finished files. */
  add(staged: string): Promise<ByteSink> {
    return this.#place.store.write(join(this.#staging, staged))
  }

  /** `outdated` is asked at the last moment for the files to delete, and may refuse by throwing. */
  async commit(place: Swap['place'], outdated: () => Promise<readonly string[]>): Promise<void> {
    const { store, path } = this.#place
    if (!(await store.stat(path))) {
      for (const [staged, name] of place) await store.rename(join(this.#staging, staged), join(this.#staging, name))
      try {
        return await store.rename(this.#staging, path)
      } catch (error) {
        // Another writer has made the folder meanwhile.
        if (!(await store.stat(path))) throw error
        place = place.map(([, name]) => [name, name])
      }
    }
    const names = new Set(place.map(([, name]) => name))
    const plan = { place, remove: (await outdated()).filter((name) => !names.has(name)) }
    const held = join(path, heldFor(this.#id))
    const journal = await store.write(join(path, `UNFINISHED-${this.#id}.parquet`))
    try {
      await journal.write(Buffer.from(JSON.stringify({ note: NOTE, ...plan })))
      await store.remove(held)
      await store.rename(this.#staging, held)
      await journal.commit()
    } catch (error) {
      await journal.abort()
      await store.remove(held)
      throw error
    }
    await swap(this.#place, this.#id, plan)
  }

  abort(): Promise<void> {
    return this.#place.store.remove(this.#staging)
  }
}
