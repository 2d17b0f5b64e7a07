// Keeps a worker alive, and carries Comlink's messages between it and the page that has borrowed it. See sharing.py.

const borrower = new BroadcastChannel("engine");
const RESET = { path: ["call"], argumentList: [{ type: "RAW", value: JSON.stringify(["__init__"]) }] };
let worker;
let booted = false;

borrower.onmessage = ({ data: { url, message } }) => {
  worker ??= new Worker(url, { type: "module" });
  worker.onmessage = ({ data }) => borrower.postMessage(data);
  // Only the first page to start the engine boots it. For the rest, its `Bridge` is made anew.
  const starts = message.path?.[0] === "start";
  worker.postMessage(starts && booted ? { ...message, ...RESET } : message);
  booted ||= starts;
};
