import { isAscii, isUtf8 } from 'node:buffer'
import { SasError } from '@unsas/sas7bdat/adapter'
import type { Content } from '@unsas/storage'
import type { CsvOptions } from './options.js'

const SAS_NAMES: Record<string, string> = {
  wlatin1: 'cp1252',
  wlatin2: 'cp1250',
  wcyrillic: 'cp1251',
  wgreek: 'cp1253',
  wturkish: 'cp1254',
  latin9: 'l9',
  cp932: 'sjis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
}
const SAMPLE_BYTES = 2 ** 16
/** With fewer letters than this to go by, a guess at the language is noise. */
const ENOUGH_TO_JUDGE = 40

const encodingError = (what: string) =>
  new SasError(
    'ENCODING',
    `${what}. Name the true encoding with --encoding, or add --invalid-text replace to --encoding utf-8.`,
  )

/** Chunks that end between characters, if the bytes are UTF-8. */
async function* wholeCharacters({ chunks }: Content, signal?: AbortSignal): AsyncGenerator<Buffer> {
  let rest = Buffer.alloc(0)
  for await (const chunk of chunks()) {
    signal?.throwIfAborted()
    const bytes = rest.length ? Buffer.concat([rest, chunk]) : Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length)
    let end = bytes.length
    while (end > 0 && bytes.length - end < 4 && bytes[end - 1]! >= 0x80) if (bytes[--end]! >= 0xc0) break
    rest = Buffer.from(bytes.subarray(end))
    yield bytes.subarray(0, end)
  }
  yield rest
}

/** Bytes that are not UTF-8 are taken for Windows-1252, unless they look like something else. */
async function checkWestern(content: Content, signal?: AbortSignal): Promise<void> {
  let [valid, invalid, sample] = [0, 0, '']
  for await (const bytes of wholeCharacters(content, signal)) {
    if (isAscii(bytes)) continue
    for (const character of `${bytes}`.match(/[^\0-\x7f]/g) ?? []) character === '\ufffd' ? invalid++ : valid++
    if (sample.length < SAMPLE_BYTES)
      sample += `${bytes
        .toString('latin1')
        .match(/[^\r\n\t,;"|]+/g)
        ?.filter((cell) => /[\x80-\xff]/.test(cell))
        .join(' ')
        .slice(0, SAMPLE_BYTES)} `
  }
  const inRuns = sample.match(/[\x80-\xff]{3,}/g)?.join('').length ?? 0
  const high = sample.match(/[\x80-\xff]/g)?.length ?? 0
  if (valid > invalid || (100 * valid > invalid && 3 * inRuns < high))
    throw encodingError('The file mixes UTF-8 with bytes that are not')
  const matches = (await import('chardet')).analyse(Buffer.from(sample, 'latin1'))
  const western = matches.find(({ name }) => name === 'windows-1252' || name === 'ISO-8859-1')?.confidence ?? 0
  const [best] = matches
  const isOther = high >= ENOUGH_TO_JUDGE && best !== undefined && best.confidence > 2 * western
  if (isOther || 3 * inRuns > high || /[\x81\x8d\x8f\x90\x9d]|[a-z][\xa3\xa5\xb3\xb9\xbf][a-z]/.test(sample))
    throw encodingError(
      `The file is not UTF-8, and does not look like Windows-1252${isOther ? `. It may be ${best.name}` : ''}`,
    )
}

async function* transcoded(content: Content, name: string, isStrict: boolean, onNotice: CsvOptions['onNotice']) {
  let decoder: InstanceType<typeof TextDecoder>
  try {
    decoder = new TextDecoder(SAS_NAMES[name.toLowerCase()] ?? name, { fatal: isStrict })
  } catch {
    throw new SasError(
      'BAD_OPTION',
      `CSV cannot be read as ${JSON.stringify(name)}. Try a name such as utf-8, cp1252 or shift-jis.`,
    )
  }
  let replaced = 0
  function decode(bytes?: Uint8Array): Buffer {
    try {
      const text = decoder.decode(bytes, { stream: bytes !== undefined })
      if (!isStrict) replaced += text.split('\ufffd').length - 1
      return Buffer.from(text)
    } catch {
      throw encodingError(`The file has bytes that are not ${name}`)
    }
  }
  for await (const chunk of content.chunks()) yield decode(chunk)
  yield decode()
  if (replaced) onNotice?.(`Characters that are invalid, or were U+FFFD already: ${replaced}.`)
}

/** UTF-16 with no byte order mark shows by the zeros of its ASCII characters. */
function utf16In(head: Buffer): string | undefined {
  const start = head.toString('latin1', 0, 8)
  return /^(\xff\xfe|([^\0]\0){4})/.test(start)
    ? 'utf-16le'
    : /^(\xfe\xff|(\0[^\0]){4})/.test(start)
      ? 'utf-16be'
      : undefined
}

/** The path of the text in UTF-8: the content's own, or that of a temporary copy. */
export async function utf8PathOf(content: Content & { path: string }, options: CsvOptions): Promise<string> {
  const { temp, signal, onNotice, invalidText } = options
  const hasMark = content.head.toString('latin1', 0, 3) === '\xef\xbb\xbf'
  let encoding = options.encoding ?? (hasMark ? 'utf-8' : utf16In(content.head))
  if (/^(utf-?8)?$/i.test(encoding ?? '')) {
    let isValid = true
    for await (const bytes of wholeCharacters(content, signal)) {
      isValid = isUtf8(bytes)
      if (!isValid) break
    }
    if (isValid) return content.path
  }
  if (!encoding) {
    await checkWestern(content, signal)
    encoding = 'windows-1252'
    onNotice?.('The file is not UTF-8, and is read as Windows-1252. --encoding names another.')
  }
  return temp.save(transcoded(content, encoding, invalidText !== 'replace', onNotice), signal)
}
