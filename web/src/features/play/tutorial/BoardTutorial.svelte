<!-- The tutorial of a game of falling pieces. Each step is a real round of one piece. -->
<script lang="ts" module>
  import type { FrameView } from '../boardSource.svelte';

  export interface BoardStep<Event> {
    text: () => string;
    praise?: () => string;
    /** The options of the player's seat, and of a rival who only stands by. */
    seats: unknown[];
    /** The actions to show the keys of. */
    actions: string[];
    /** The cells to outline, as columns and rows of the canvas. */
    target: [x: number, y: number][];
    isGoal: (event: Event) => boolean;
    /** The rival holds this key once the goal is met, and the boards are then shown for longer. */
    rivalKey?: string;
  }
</script>

<script lang="ts" generics="View extends FrameView, Event">
  import { onDestroy, untrack } from 'svelte';
  import { Controls } from '../../../lib/input/controls';
  import { COMMANDS } from '../../../lib/input/bindings';
  import { token } from '../../../lib/ui/tokens';
  import type { GameUi } from '../gameUi';
  import MatchView from '../MatchView.svelte';
  import { isNamed, ownName, rival } from '../names';
  import { LocalSession, type RulesMatch } from '../session.svelte';
  import Coach from './Coach.svelte';
  import { Course } from './course.svelte';
  import StepControls from './StepControls.svelte';
  import { t } from './text';

  interface Props {
    ui: GameUi;
    createMatch: (config: string, seed: string) => RulesMatch;
    steps: [BoardStep<Event>, ...BoardStep<Event>[]];
    /** Returns whether the step's piece has been played, and all that it set off is over. */
    isSpent: (view: View) => boolean;
    farewell: string;
    firstGame: string;
  }

  const props: Props = $props();
  const { ui, createMatch, steps, isSpent } = untrack(() => props);

  const RIVAL_MS = 4200;
  const course = new Course(steps);
  const session = new LocalSession<View, Event, unknown>({
    game: ui.game,
    createMatch,
    get config() {
      const { seats } = course.step;
      const mode =
        seats.length > 1 ? { kind: 'duo' as const, firstTo: 1 } : { kind: 'practice' as const };
      return { mode, rules: {}, seat: {}, seats };
    },
    hasCountdown: false,
    labelOf: (seat) =>
      seat > 0
        ? { name: rival(1).name, level: 1, isOwn: false }
        : { name: isNamed(ownName()) ? ownName() : t('you') },
  });
  onDestroy(() => session.dispose());

  const input = new Controls({
    bindings: ui.bindings,
    onKey: (target, down, time) => (!down || !course.verdict) && session.key(target, down, time),
    onCommand: () => false,
  });
  $effect(() => input.attach());

  $effect(() => {
    if (course.tries > 0) untrack(() => session.restart({ samePieces: true }));
  });

  $effect(() =>
    session.listen((seat, event) => {
      const { isGoal, rivalKey } = course.step;
      if (seat > 0 || !isGoal(event)) return;
      if (rivalKey) session.key({ seat: 1, key: rivalKey }, true, performance.now());
      course.judge('done', rivalKey ? RIVAL_MS : undefined);
    }),
  );

  const hasPlayed = $derived(!!session.views[0] && isSpent(session.views[0]));
  $effect(() => {
    if (hasPlayed) untrack(() => course.judge('missed'));
  });

  $effect(() => {
    const cells = course.verdict ? [] : course.step.target;
    session.overlay = (context, cell, seat) => {
      if (seat > 0) return;
      context.save();
      context.beginPath();
      for (const [x, y] of cells)
        context.roundRect((x + 0.1) * cell, (y + 0.1) * cell, 0.8 * cell, 0.8 * cell, 0.25 * cell);
      context.setLineDash([0.2 * cell, 0.12 * cell]);
      Object.assign(context, { strokeStyle: token('advice'), lineWidth: 0.1 * cell });
      context.stroke();
      context.restore();
    };
  });
</script>

<Coach
  game={ui.game}
  {course}
  text={course.step.text()}
  praise={course.step.praise?.()}
  farewell={props.farewell}
  firstGame={props.firstGame}
>
  {#snippet controls()}<StepControls {ui} actions={course.step.actions} />{/snippet}
  <div>
    <MatchView
      {ui}
      boards={session}
      caption={t('title')}
      controls={input}
      isStaged
      hasBackdrop={false}
      unusedActions={[...COMMANDS]}
    >
      {#snippet buttons()}{/snippet}
    </MatchView>
  </div>
</Coach>

<style>
  /* The clock and the figures would only hurry a beginner. */
  div :global(:is(.sign p, .figures, .hints)) {
    display: none;
  }
</style>
