// What a player turns on and off for every game at once. An embed remembers its choices apart from the menu's.

import { isOn } from "./attributes.js";
import { settings } from "./storage.js";

/** @typedef {Record<"sound" | "music" | "vibration" | "pad", boolean>} States */

export class Switches {
  #prefix;

  /** @param {HTMLElement} host */
  constructor(host) {
    const isAsked = isOn(host, "sound");
    this.#prefix = isAsked ? "" : "embed-";
    const sound = this.#remembered("sound", isAsked);
    /** @type {States} */
    this.on = {
      sound,
      music: this.#remembered("music", sound && isOn(host, "music")),
      vibration: this.#remembered("vibration", isAsked),
      pad: this.#remembered("pad", false),
    };
  }

  /** @param {Partial<States>} changes */
  set(changes) {
    for (const [name, isSet] of Object.entries(Object.assign(this.on, changes))) {
      settings("all").set(this.#prefix + name, isSet ? "on" : "off");
    }
  }

  /**
   * @param {string} name
   * @param {boolean} usual
   */
  #remembered(name, usual) {
    const text = settings("all").get(this.#prefix + name);
    return text ? text === "on" : usual;
  }
}
