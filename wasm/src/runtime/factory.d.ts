// scripts/package/runtime.mjs makes this module of ONNX Runtime's own.
declare module 'onnxruntime-factory' {
  /** Each call gives a runtime of its own, which has not started. */
  export default function createRuntime(): typeof import('onnxruntime-web/wasm');
}
