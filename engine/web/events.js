// The events that wait for the next frame. One may come while the program runs, as when it moves the
// focus, and the program cannot be called then.

let waiting = [];
let onPost = () => {};

/** Queues a call of one of the session's methods. */
export function post(method, ...values) {
  waiting.push([method, values]);
  onPost();
}

export function deliver(session) {
  const events = waiting;
  waiting = [];
  for (const [method, values] of events) session[method](...values);
}

export function wakeWith(wake) {
  onPost = wake;
}
