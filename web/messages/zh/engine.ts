import type english from '../en/engine.ts';
import type { Translation } from '../sentence.ts';

export default {
  'engine.outOfMemory': '内存不足。',
  'engine.stopped': '引擎意外停止（{detail}）。',
  'engine.answerLost': '引擎意外停止（结果丢失）。',
  'engine.workerEnded': '引擎意外停止（工作线程被终止）。',
  'engine.blocked': '本页的内容安全策略阻止了 Oddgrid，需要加入“{directive}”。',
  'engine.blockedValue': '本页的内容安全策略阻止了 Oddgrid，需要在 {directive} 中加入 {value}。',
  'engine.noWasm': 'Oddgrid 需要 WebAssembly，但此浏览器已将其禁用。',

  'verdict.accepted': '答案正确',
  'verdict.wrong': '答案错误',
  'verdict.malformed': '格式错误',
  'verdict.alone': '{verdict}。',
  'verdict.withReason': '{verdict}。{reason}',
} satisfies Translation<typeof english>;
