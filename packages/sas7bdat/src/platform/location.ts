import { fileURLToPath } from 'node:url'
import { SasError } from '../errors.js'

/** A local path, or a web URL. No message repeats a URL, even a mistyped one, since it may hold a secret. */
export function pathOrUrl(place: string | URL): string | URL {
  // One letter would be a Windows drive.
  const scheme = /^\s*([a-z][a-z\d+]+):\//i.exec(`${place}`)?.[1]?.toLowerCase()
  if (!scheme && typeof place === 'string') return place
  try {
    return scheme === 'http' || scheme === 'https' ? new URL(place) : fileURLToPath(place)
  } catch {
    throw new SasError(
      'IO',
      `Cannot use this ${scheme ?? ''}: location. Give a path, or a valid file: or http(s): URL.`,
    )
  }
}
