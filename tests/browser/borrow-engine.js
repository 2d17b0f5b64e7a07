// Gives a tab the worker that keep-engine.js holds, in place of the first that it asks for. See sharing.py.

globalThis.Worker = new Proxy(Worker, {
  construct(RealWorker, [url, options]) {
    if (sessionStorage.borrowed) return new RealWorker(url, options);
    sessionStorage.borrowed = true;
    const keeper = new BroadcastChannel("engine");
    return {
      postMessage: (message) => keeper.postMessage({ url, message }),
      addEventListener: (...listening) => keeper.addEventListener(...listening),
      terminate: () => keeper.close(),
    };
  },
});
