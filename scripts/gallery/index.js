// The example lots, as scripts. `node scripts/examples.js` writes them into examples/lots/, under these names.
import { blockout } from "./blockout.js";
import { cabin } from "./cabin.js";
import { cottage } from "./cottage.js";
import { courtyard } from "./courtyard.js";
import { garden } from "./garden.js";
import { hillside } from "./hillside.js";
import { inn } from "./inn.js";
import { modern } from "./modern.js";
import { observatory } from "./observatory.js";
import { queenAnne } from "./queen-anne.js";
import { street } from "./street.js";
import { teaHouse } from "./tea-house.js";
import { terrace } from "./terrace.js";

export const EXAMPLES = {
  "queen-anne": queenAnne,
  inn,
  observatory,
  modern,
  cabin,
  "tea-house": teaHouse,
  courtyard,
  hillside,
  garden,
  terrace,
  street,
  blockout,
  cottage,
};
