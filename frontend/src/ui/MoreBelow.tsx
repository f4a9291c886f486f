import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "./Icon";

/** Less than this many hidden pixels are only padding. */
const worthScrolling = 10;

/** An arrow on a panel's lower edge while it has more to scroll to, since phones show no scroll bar. */
export function MoreBelow({ panel }: { panel: RefObject<HTMLElement | null> }) {
  const [more, setMore] = useState(false);

  useEffect(() => {
    const element = panel.current;
    if (!element) return;
    const measure = () =>
      setMore(element.scrollHeight - element.scrollTop - element.clientHeight > worthScrolling);
    const [resizes, changes] = [new ResizeObserver(measure), new MutationObserver(measure)];
    resizes.observe(element);
    changes.observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
    element.addEventListener("scroll", measure);
    return () => {
      resizes.disconnect();
      changes.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [panel]);

  // Keyboards and screen readers reach the rest through the panel itself.
  return (
    <div class="more-below" aria-hidden="true">
      {more && (
        <span onPointerUp={() => panel.current?.scrollBy({ top: panel.current.clientHeight * 0.7 })}>
          <Icon name="down" />
        </span>
      )}
    </div>
  );
}
