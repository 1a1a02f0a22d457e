// The modules that wasm-bindgen writes; scripts/bundle.ts maps these names to them.

declare module "page-bindings" {
  export default function init(): Promise<unknown>;
  export function start(root: HTMLElement, given?: string | File): void;
}

declare module "worker-bindings" {
  export default function init(source: { module_or_path: string }): Promise<unknown>;
}
