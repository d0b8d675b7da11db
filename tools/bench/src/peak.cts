// Preloaded into a process, to tell its peak memory in MB on descriptor 3.
if (require('node:worker_threads').isMainThread)
  process.on('exit', () => require('node:fs').writeSync(3, `${(process.resourceUsage().maxRSS * 1024) / 1e6}`))
