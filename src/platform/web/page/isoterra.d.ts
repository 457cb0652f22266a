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

// scripts/make-web appends this, for the loading bar: a server that compresses does not give the size.
export const wasmBytes: number;

export default function createProgram(settings: {
  canvas: HTMLCanvasElement;
  host: object;
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance, code: WebAssembly.Module) => void): void;
  printErr(line: string): void;
  onExit(status: number): void;
  onAbort(): void;
}): Promise<Program>;
