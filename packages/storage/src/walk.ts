import { basename, relative, sep } from 'node:path'
import type { Entry, Place, Store } from './store.js'

/** Hidden, or a note that Spark and its kin leave beside data. */
export const isHidden = (path: string): boolean =>
  /^(\.|_(SUCCESS|metadata|common_metadata|temporary|committed|started))/.test(basename(path))

/** All that is not hidden below a folder, parents first. A link back to a parent is not followed. */
export async function* walk(
  store: Store,
  folder: string,
  enters: (entry: Entry, depth: number) => boolean = () => true,
  parents: readonly (string | undefined)[] = [],
): AsyncGenerator<Entry> {
  const identity = (await store.stat(folder))?.identity
  if (identity && parents.includes(identity)) return
  for (const entry of await store.list(folder)) {
    if (isHidden(entry.path)) continue
    yield entry
    if (entry.kind === 'folder' && enters(entry, parents.length + 1))
      yield* walk(store, entry.path, enters, [...parents, identity])
  }
}

export const isPattern = (path: string): boolean => /[*?[{]/.test(path)

/** What a pattern matches, without regard to case, and the folder where its wildcards start. */
export async function glob({ store, path }: Place): Promise<{ base: string; entries: Entry[] }> {
  const { default: picomatch } = await import('picomatch')
  const slashed = (text: string) => text.replaceAll(sep, '/')
  const names = slashed(path).split('/')
  const first = names.findIndex(isPattern)
  const base = first ? names.slice(0, first).join('/') || '/' : '.'
  const pattern = names.slice(first).join('/')
  const matches = picomatch(pattern, { nocase: true })
  const deepest = pattern.includes('**') ? Number.POSITIVE_INFINITY : names.length - first
  const entries: Entry[] = []
  if ((await store.stat(base))?.kind !== 'folder') return { base, entries }
  for await (const entry of walk(store, base, (_, depth) => depth < deepest))
    if (matches(slashed(relative(base, entry.path)))) entries.push(entry)
  return { base, entries }
}
