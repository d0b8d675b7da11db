import { type BigIntStats, statSync } from 'node:fs'
import { mkdir, readdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { files, ioError, openInput, pathOrUrl, SasError } from '@unsas/sas7bdat/io'
import type { Entry, Place, Store } from './store.js'

const naming = <Result>(verb: 'read' | 'write', path: string, work: Promise<Result>) =>
  work.catch((cause) => Promise.reject(ioError(verb, path, cause)))

export function entryOf(path: string, stats: BigIntStats): Entry {
  const kind = stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other'
  // Some network file systems give every file the number 0.
  return { path, kind, size: Number(stats.size), identity: stats.ino ? `${stats.dev}:${stats.ino}` : undefined }
}

async function stat(path: string): Promise<Entry | undefined> {
  try {
    return entryOf(path, statSync(path, { bigint: true }))
  } catch (cause) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes((cause as NodeJS.ErrnoException).code ?? '')) return undefined
    throw ioError('read', path, cause)
  }
}

export const local: Store = {
  stat,
  async list(folder) {
    const paths = (await naming('read', folder, readdir(folder))).sort().map((name) => join(folder, name))
    // A broken link is listed as a file, so that reading it fails and nobody overlooks it.
    const entryAt = async (path: string): Promise<Entry> =>
      (await stat(path).catch(() => undefined)) ?? { path, kind: 'file', size: 0 }
    return Promise.all(paths.map(entryAt))
  },
  read: openInput,
  write: async (path, { overwrite = false } = {}) => (await files.create(path, overwrite)).sink,
  remove: (path) => naming('write', path, rm(path, { recursive: true, force: true })),
  makeFolder: async (path) => void (await naming('write', path, mkdir(path, { recursive: true }))),
  rename: (from, to) => naming('write', to, rename(from, to)),
}

/** The store and path of a location. */
export function placeOf(location: string): Place {
  const path = pathOrUrl(location)
  if (typeof path === 'string') return { store: local, path }
  throw new SasError('IO', 'A web URL can only be read, as one file. Give a path.')
}
