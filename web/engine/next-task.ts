/** Ends this task, so that a page can paint and hear input. Unlike a timer, this keeps its pace in a hidden tab. */
export const nextTask = () =>
  new Promise<void>((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
