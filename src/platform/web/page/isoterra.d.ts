// What the page uses of the module that Emscripten writes.
export interface Program {
  FS: {
    analyzePath(path: string): {exists: boolean};
    chdir(path: string): void;
    chmod(path: string, mode: number): void;
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    stat(path: string): {ino: number, mode: number, mtime: Date, size: number};
    utime(path: string, accessed: number, modified: number): void;
    writeFile(path: string, bytes: Uint8Array, options?: object): void;
  };
  storage: import('./storage.js').BrowserStorage; // page.js adds it, for library.js
  SDL2?: {audioContext?: AudioContext};
  callMain(commandLine: string[]): void;
  ccall(name: string, result: null, types: string[], values: unknown[]): void;
}

// scripts/pack-page appends these. The size is for the loading bar, since a server that compresses does not give it.
export const wasmBytes: number;
export const lateParts: Record<string, string>; // the hash of each file, as `fetch` takes it

export interface Settings {
  canvas: HTMLCanvasElement;
  host: object;
  printErr(line: string): void;
  onExit(status: number): void;
  onAbort(): void;
}

export default function createProgram(settings: Settings & {
  parts: object;
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance, code: WebAssembly.Module) => void): void;
}): Promise<Program>;
