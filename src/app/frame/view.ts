/** Shows the pages that are still functions. */
import { define } from '../../shell/element/define.js';
import { notFound, Page, type App } from './page.js';
import { parseRoute, type Route } from './routes.js';

export interface Address {
  name: string;
  rest: string[];
  query: URLSearchParams;
}

export interface View {
  title(): string;
  body(): unknown;
  actions?(): unknown;
  back?: string | null;
  layout?: 'wide' | 'fill' | 'bare';
  place?: string;
  focus?(): void;
  leave?(): void;
}

export type PageFunction = (page: Page, address: Address) => View | Promise<View | undefined>;

export function fromFunction(make: PageFunction): new (app: App, route: Route) => Page {
  class ViewPage extends Page {
    #view!: View;

    protected override async open(): Promise<void> {
      const [path, ...query] = location.hash.replace(/^#\/?/, '').split('?');
      const [name, ...rest] = path.split('/');
      const view = await make(this, { name, rest, query: new URLSearchParams(query.join('?')) });
      if (!view) throw notFound();
      this.#view = view;
      this.layout = view.layout;
      this.place = view.place;
      if (view.back !== undefined) this.back = view.back === null ? null : parseRoute(view.back);
      this.keep({ close: () => view.leave?.() });
    }

    protected heading(): string {
      return this.#view.title();
    }

    protected body(): unknown {
      return this.#view.body();
    }

    protected override actions(): unknown {
      return this.#view.actions?.();
    }

    protected override takeFocus(): boolean {
      this.#view.focus?.();
      return !!this.#view.focus;
    }
  }
  define(`view-page-${Math.random().toString(36).slice(2)}`, ViewPage);
  return ViewPage;
}
