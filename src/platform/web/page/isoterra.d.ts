// What the pages use of the module that Emscripten writes.
export interface Program {
  FS: {
    chdir(path: string): void;
    mkdirTree(path: string): void;
    mount(type: object, options: object, path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    stat(path: string): {mtime: Date};
    syncfs(populate: boolean, done: (error: unknown) => void): void;
    unlink(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options?: object): void;
  };
  IDBFS: {syncfs(mount: object, populate: boolean, done: (error: unknown) => void): void};
  SDL2?: {audioContext?: AudioContext};
  callMain(commandLine: string[]): void;
  ccall(name: string, result: null, types: string[], values: unknown[]): void;
}

export default function createProgram(settings: {
  canvas: HTMLCanvasElement;
  host: object;
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance, code: WebAssembly.Module) => void): void;
  printErr(line: string): void;
  onExit(status: number): void;
  onAbort(): void;
}): Promise<Program>;
