import { SasError } from '../errors.js'

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder. Check the path',
  ENOTDIR: 'there is no such file or folder. Check the path',
  EACCES: 'permission is denied',
  EISDIR: 'it is a folder. Name a .sas7bdat file in it',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
}

export function ioError(verb: 'read' | 'write', path: string, cause: unknown): SasError {
  const { code = '', message } = cause as NodeJS.ErrnoException
  return new SasError('IO', `Cannot ${verb} ${path}: ${REASONS[code] ?? message}.`, { cause })
}
