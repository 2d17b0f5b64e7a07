// Keeps the page's first worker as `worker`, and a list of all that the page asks of any as `requests`.

window.requests = [];

globalThis.Worker = new Proxy(Worker, {
  construct(RealWorker, given) {
    const worker = new RealWorker(...given);
    const post = worker.postMessage.bind(worker);
    worker.postMessage = (message, ...rest) => {
      if (message.path?.[0] === "call") window.requests.push(JSON.parse(message.argumentList[0].value));
      post(message, ...rest);
    };
    window.worker ??= worker;
    return worker;
  },
});
