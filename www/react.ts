// The types of `<ridgepole-lot>` in React 19's JSX. They follow from the element's own.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { RidgepoleElement, RidgepoleEventDetails } from "./element.js";

/** Assignability ignores `readonly`. Comparing two generic functions does not. */
type IsSame<A, B> = (<T>(probe: T) => T extends A ? 1 : 2) extends <T>(probe: T) => T extends B ? 1 : 2 ? true : false;
type IsReadOnly<Name extends keyof RidgepoleElement> = IsSame<
  Pick<RidgepoleElement, Name>,
  Readonly<Pick<RidgepoleElement, Name>>
>;
type IsMethod<Name extends keyof RidgepoleElement> = RidgepoleElement[Name] extends CallableFunction ? true : false;

type OwnName = Exclude<keyof RidgepoleElement, keyof HTMLElement>;
type SettableName = { [Name in OwnName]: true extends IsReadOnly<Name> | IsMethod<Name> ? never : Name }[OwnName];

/** A mapped type sees only what a getter returns, so the setters that take more than that are listed here. */
interface WiderSetters {
  camera: Partial<RidgepoleElement["camera"]>;
  photo: Partial<RidgepoleElement["photo"]>;
  selection: Readonly<RidgepoleElement["selection"]>;
}

type Properties = {
  [Name in SettableName]?: Name extends keyof WiderSetters ? WiderSetters[Name] : RidgepoleElement[Name];
};

type Listeners = {
  [Name in keyof RidgepoleEventDetails as `on${Name}`]?: (
    event: CustomEvent<RidgepoleEventDetails[Name]> & { currentTarget: RidgepoleElement },
  ) => void;
};

type HtmlProps = DetailedHTMLProps<HTMLAttributes<RidgepoleElement>, RidgepoleElement>;

/** The props of `<ridgepole-lot>`: each property that can be set, a listener for each event, and those of any tag. */
export interface RidgepoleLotProps extends Omit<HtmlProps, SettableName>, Properties, Listeners {}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "ridgepole-lot": RidgepoleLotProps;
    }
  }
}
