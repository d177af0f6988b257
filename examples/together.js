import { Lot } from "../dist/element.js";

const [authority, replica] = document.querySelectorAll("ridgepole-lot");
const { port1, port2 } = new MessageChannel();
await authority.ready;
authority.lot.host(port1);
replica.lot = await Lot.join(port2);
