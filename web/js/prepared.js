// Gets each event its reply: from Python, or from those that chickenfoot/app/page/preparing.py has
// made ahead of their taps.

/** @typedef {import("./types.js").Prepared} Prepared */
/** @typedef {import("./types.js").Reply} Reply */
/** @typedef {Record<string, any>} Event as it is sent */

/** @param {import("./runtime.js").Runtime} runtime */
export function answersFrom(runtime) {
  /** @type {Prepared[]} */
  let prepared = [];
  /** The last one used, until Python has been told. @type {number | undefined} */
  let taken;
  let giveUp = () => {};

  /** A double tap, or one that is too quick, is for Python to judge. @param {Event} event */
  function find(event) {
    if (event.isDouble || event.isDoubleClick) return undefined;
    return prepared.find(
      (one) =>
        Object.entries(one.event).every(([name, value]) => String(event[name]) === String(value)) &&
        !Object.entries(one.least).some(([name, time]) => event[name] < time),
    );
  }

  return {
    /** @param {Event} event @returns {Promise<Reply | null>} null if there is nothing to act on */
    async to(event) {
      const found = find(event);
      if (event.type !== "work") prepared = [];
      if (found) {
        taken = found.number;
        return found.reply;
      }
      const call = runtime.call(JSON.stringify({ ...event, taken }));
      taken = undefined;
      /** @type {string | null} */
      const text = await new Promise((resolve) => {
        giveUp = () => resolve(null);
        call.then(resolve);
      });
      const answer = text && JSON.parse(text);
      if (answer?.view) prepared = [];
      if (!answer?.prepared) return answer;
      prepared.push(answer.prepared);
      return null;
    },

    /** A tap whose reply is ready does not wait for the work under way. @param {Event} next */
    makeWayFor(next) {
      if (find(next)) giveUp();
    },
  };
}
