/** Only Chromium has it: https://wicg.github.io/web-app-launch/ */
interface Window {
  readonly launchQueue?: {
    setConsumer(consumer: (launch: { files: readonly FileSystemFileHandle[] }) => unknown): void;
  };
}
