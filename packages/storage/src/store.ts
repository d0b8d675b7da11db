import type { ByteSink, ByteSource } from '@unsas/sas7bdat/io'

export interface Entry {
  readonly path: string
  /** `other` is a pipe or a device, which can be read but once. */
  readonly kind: 'file' | 'folder' | 'other'
  readonly size: number
  /** The same for every path to one file, where the store can tell. */
  readonly identity?: string
}

/** A place where files live. Everything else in this package is written on these few primitives. */
export interface Store {
  /** Undefined if there is nothing. Links are followed. */
  stat(path: string): Promise<Entry | undefined>
  /** A folder's own entries, by name. */
  list(path: string): Promise<Entry[]>
  /** The size is infinite for what can only be read from start to end. */
  read(path: string): Promise<ByteSource>
  /** The file appears on `commit`, whole. */
  write(path: string, options?: { overwrite?: boolean }): Promise<ByteSink>
  /** A file, or a folder with all in it. It need not exist. */
  remove(path: string): Promise<void>
  /** With its parents. It may exist. */
  makeFolder(path: string): Promise<void>
  /** In one step. It replaces a file, and never a folder that holds something. */
  rename(from: string, to: string): Promise<void>
}

export interface Place {
  readonly store: Store
  readonly path: string
}
