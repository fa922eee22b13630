import { useRef } from "preact/hooks";
import { call, EngineError } from "../../engine/engine";
import { download } from "../../ui/files";
import { capital } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Notice";
import { Refused } from "../../ui/Rule";
import { CopyLink } from "../../ui/Workbench";
import { type Load, useAction, useLoad } from "../../ui/work";
import { Compared } from "./Compared";
import { Distributions } from "./Distributions";
import { faultOf } from "./Form";
import type { Comparison, Procedure, Report, Request } from "./odds";
import { RollExpression, Settle } from "./Settle";

type Odds = Report | Comparison;

/** How long typing must pause before the question is asked, in milliseconds. */
const pause = 150;

export function useAnswer(request: Request | undefined, compares: boolean): Load<Odds | undefined> {
  const first = useRef(true);
  return useLoad(
    async (signal) => {
      if (!first.current) await new Promise((resume) => setTimeout(resume, pause));
      first.current = false;
      if (!request || request.expression?.trim() === "") return undefined;
      const { beforeAfter, beside, ...single } = request;
      return compares ? call("compare", request, { signal }) : call("odds", single, { signal });
    },
    [JSON.stringify(request), compares],
  );
}

interface AnswerProps {
  answer: Load<Odds | undefined>;
  request: Request;
  procedure?: Procedure;
}

export function Answer({ answer: { value, error, busy }, request, procedure }: AnswerProps) {
  const saving = useAction();
  const save = async () => download("odds.csv", (await call("oddsTable", request)).text, "text/csv");
  if (error) return <Refusal error={error} procedure={procedure} />;
  if (!value) return <p class="invitation">{busy ? "Working it out…" : "Type some dice, such as 2d6 + 1."}</p>;
  return (
    <div class="stack reckoning" aria-busy={busy}>
      <header class="row spread">
        <h2>{procedure ? capital(value.title) : value.title}</h2>
        <div class="row">
          <CopyLink />
          <button type="button" class="quiet" onClick={() => saving.run(save)}>
            <Icon name="download" />
            CSV
          </button>
        </div>
      </header>
      <Problem error={saving.error} />
      {"rows" in value ? (
        <Compared comparison={value} />
      ) : (
        <>
          <Distributions report={value} />
          {!procedure && <RollExpression key={JSON.stringify(request)} request={request} />}
          {procedure && !procedure.odds_only && (
            <Settle key={JSON.stringify(request)} request={request} procedure={procedure} unit={value.unit} />
          )}
        </>
      )}
    </div>
  );
}

function Refusal({ error, procedure }: { error: unknown; procedure?: Procedure }) {
  if (procedure?.inputs.some(({ name }) => faultOf(error, name))) {
    return <p class="invitation">One of the values needs mending.</p>;
  }
  if (error instanceof EngineError && error.fault.rule) {
    return (
      <p class="notice warn" role="alert">
        The rules do not allow this: <Refused {...error.fault} />
      </p>
    );
  }
  return <Problem error={error instanceof Error ? error.message.replace(/^--until/, "Repeat until") : error} />;
}
