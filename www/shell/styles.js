// The element's style sheet, as text.

import bars from "./styles/bars.css";
import box from "./styles/box.css";
import cards from "./styles/cards.css";
import forms from "./styles/forms.css";
import parts from "./styles/parts.css";
import sheet from "./styles/sheet.css";

export const STYLES = [box, bars, sheet, parts, forms, cards].join("");
