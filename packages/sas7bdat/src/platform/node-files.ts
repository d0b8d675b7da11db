import { type FileHandle, link, lstat, open, realpath, rename, rm, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, parse } from 'node:path'
import { SasError } from '../errors.js'
import type { Files } from './files.js'
import { ioError } from './io-error.js'
import { pathOrUrl } from './location.js'
import { temporaryIn } from './temporary.js'

/** The disk is set to work after this many bytes, so that little is left to wait for at the end. */
const FLUSH_BYTES = 2 ** 24

const absent = () => undefined

/** Makes each failure of some work name the path. */
function naming(path: string) {
  return <Result>(work: Promise<Result>) =>
    work.catch((cause) => Promise.reject(cause instanceof SasError ? cause : ioError('write', path, cause)))
}

async function writeAll(file: FileHandle, bytes: Uint8Array, offset: number): Promise<void> {
  for (let done = 0; done < bytes.length; )
    done += (await file.write(bytes, done, bytes.length - done, offset + done)).bytesWritten
}

async function refuseExisting(path: string): Promise<void> {
  if (!(await lstat(path).catch(absent))) return
  throw new SasError('EXISTS', `${path} exists already. Choose another name, or set overwrite to replace it.`)
}

/** Unlike a rename, a link never replaces a file that has appeared meanwhile. Not every file system has links. */
async function placeNew(staged: string, path: string): Promise<void> {
  try {
    await link(staged, path)
  } catch {
    await refuseExisting(path)
    await rename(staged, path)
  }
  await rm(staged, { force: true })
}

export const files: Files = {
  async create(place, overwrite) {
    const given = pathOrUrl(place)
    if (given instanceof URL) throw new SasError('IO', 'Cannot write to a web URL. Give a path, or pass a ByteSink.')
    const named = naming(given)
    if (!overwrite) await refuseExisting(given)
    // A file that is replaced keeps its permissions, and a link to it stays a link.
    const path = await realpath(given).catch(() => given)
    const old = await stat(path).catch(absent)
    if (old && !old.isFile())
      throw new SasError('IO', `Cannot write ${given}: it is a folder or a device. Name a file, or pass a ByteSink.`)
    const staged = temporaryIn(dirname(path))
    const file = await named(open(staged, 'wx', old ? 0o600 : 0o666))
    let size = 0
    let flushed = 0
    let flushing: Promise<void> | undefined

    // A failure is told to one flush only, so it stays in `flushing` for the commit.
    function flushEarly(): void {
      if (flushing || size - flushed < FLUSH_BYTES) return
      flushed = size
      flushing = file.datasync().then(() => (flushing = undefined))
      flushing.catch(absent)
    }

    async function commit(): Promise<void> {
      if (old) await file.chmod(old.mode & 0o777).catch(absent)
      // The source is often deleted next, so the name must not appear before the bytes are safe.
      await flushing
      await file.datasync()
      await file.close()
      await (overwrite ? rename(staged, path) : placeNew(staged, path))
    }

    return {
      folder: dirname(path),
      stem: parse(given).name,
      sink: {
        keepsBytes: false,
        async write(bytes) {
          await named(writeAll(file, bytes, size))
          size += bytes.length
          flushEarly()
        },
        patch: (bytes, offset) => named(writeAll(file, bytes, offset)),
        commit: () => named(commit()),
        async abort() {
          await file.close().catch(absent)
          await rm(staged, { force: true })
        },
      },
    }
  },

  async scratch(folder = tmpdir()) {
    const named = naming(`a temporary file in ${folder}`)
    const path = temporaryIn(folder)
    const file = await named(open(path, 'wx+', 0o600))
    await named(rm(path))
    let size = 0
    return {
      async append(bytes) {
        await named(writeAll(file, bytes, size))
        size += bytes.length
      },
      read: async (into, offset) => (await named(file.read(into, 0, into.length, offset))).bytesRead,
      close: () => file.close(),
    }
  },
}
