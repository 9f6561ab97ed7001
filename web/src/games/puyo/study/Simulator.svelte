<!-- The chain simulator. -->
<script lang="ts">
  import type { Drawing } from '$generated/types/puyo/Drawing';
  import type { Fault } from '$generated/types/puyo/Fault';
  import { t as shared } from '../../../lib/i18n';
  import CopyField from '../../../lib/net/CopyField.svelte';
  import { COLUMNS, ROWS } from '../draw/grid';
  import { t as records } from '../../../features/records/text';
  import { route } from '../../../lib/router/router.svelte';
  import Choice from '../../../lib/ui/Choice.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import IconButton from '../../../lib/ui/IconButton.svelte';
  import { token } from '../../../lib/ui/tokens';
  import { call } from './calls';
  import Brushes from '../../../features/study/editing/Brushes.svelte';
  import EditorLayout from '../../../features/study/editing/EditorLayout.svelte';
  import { keepAddress } from '../../../features/study/editing/draft.svelte';
  import PaintableBoard from '../../../features/study/editing/PaintableBoard.svelte';
  import SharePanel from '../../../features/study/editing/SharePanel.svelte';
  import { paintMarks } from '../../../features/study/marks';
  import { adviseOnLink } from '../../../features/study/text';
  import { explain, goalText, pairName, t } from './text';
  import GoalEditor from './GoalEditor.svelte';
  import { editorHref } from './address';
  import { grid, paintField } from './grid';
  import ChainTable from './ChainTable.svelte';
  import Pairs from './Pairs.svelte';
  import { BLANK, Simulation } from './simulation.svelte';

  const SITES = { puyop: 'puyop', ishikawa: 'ishikawapuyo', nexus: 'Puyo Nexus' };

  const simulation = new Simulation();
  let mode: 'draw' | 'place' = $state('draw');
  let brush = $state('R');
  let strokeLetter = 'R';
  let site = $state(1);
  let failure: string | undefined = $state();
  let canvas: PaintableBoard | undefined = $state();

  const { drawing, timeline, scene, position, last } = $derived(simulation);
  const [code, externalLinks] = $derived(call('writeDrawing', drawing));
  const externalLink = $derived(externalLinks[site]);
  const isDrawn = $derived(mode === 'draw' && position === 0);
  const field = $derived(isDrawn ? drawing.rows : (scene?.field ?? []));
  const floats = $derived(timeline.faults.some(({ kind }) => kind === 'floating'));
  const notes = $derived([
    ...timeline.faults.map(faultText),
    ...(simulation.notice ? [simulation.notice] : []),
  ]);

  const given = route.query.get('p');
  if (given) open('openDrawing', given);

  $effect(() => simulation.run());
  $effect(() =>
    drawing === BLANK && failure ? undefined : keepAddress(code ? editorHref(code) : route.path),
  );

  function show(opened: Drawing) {
    simulation.draft.set(opened);
    simulation.seek(0);
    failure = undefined;
    mode = opened.moves.length > 0 ? 'place' : 'draw';
  }

  function open(reader: 'openDrawing' | 'readDrawing', text: string) {
    try {
      show(call(reader, text));
    } catch (error) {
      failure = adviseOnLink('puyo', text) ?? explain(error);
    }
  }

  const openText = (text: string) => open('readDrawing', text);

  function faultText(fault: Fault): string {
    return t(`fault.${fault.kind}`, fault);
  }

  function paint(context: CanvasRenderingContext2D, cell: number) {
    // Shade the hidden row, and draw the cross.
    context.fillStyle = token('stone');
    context.globalAlpha = 0.35;
    context.fillRect(0, 0, COLUMNS * cell, cell);
    Object.assign(context, {
      strokeStyle: token('accent'),
      lineWidth: 0.13 * cell,
      lineCap: 'round',
      globalAlpha: 1,
    });
    const from = 0.3 * cell;
    const to = 0.7 * cell;
    context.stroke(
      new Path2D(
        `M${2 * cell + from} ${cell + from}L${2 * cell + to} ${cell + to}M${2 * cell + to} ${cell + from}L${2 * cell + from} ${cell + to}`,
      ),
    );
    paintField(context, cell, field, isDrawn && floats ? [] : scene?.popping, scene?.link);
    if (mode === 'place') paintMarks(context, cell, grid, { advised: simulation.landing?.cells });
  }

  function ontouch(spot: [number, number], continues: boolean) {
    if (mode === 'place') {
      if (continues || spot[0] !== simulation.aim.column) simulation.steer(spot[0]);
      else simulation.drop();
      return;
    }
    // Painting a cell with its own letter erases it.
    if (!continues)
      strokeLetter = position === 0 && field.at(-1 - spot[1])?.[spot[0]] === brush ? '.' : brush;
    simulation.paint(spot, strokeLetter, continues);
  }

  const keys: Record<string, () => void> = {
    ArrowLeft: () => simulation.steer(simulation.aim.column - 1),
    ArrowRight: () => simulation.steer(simulation.aim.column + 1),
    KeyZ: () => simulation.steer(simulation.aim.column, 3),
    KeyX: () => simulation.steer(simulation.aim.column, 1),
    ArrowUp: () => simulation.steer(simulation.aim.column, 1),
    ArrowDown: () => simulation.drop(),
    Space: () => simulation.drop(),
    Backspace: () => simulation.seek(position - 1),
  };

  function onkey(code: string): boolean {
    keys[code]?.();
    return code in keys;
  }

  function togglePlay() {
    const wasPlaying = simulation.isPlaying;
    simulation.seek(position === last ? 0 : position);
    simulation.isPlaying = !wasPlaying;
  }

  async function suggest() {
    mode = 'place';
    await simulation.suggest();
    if (!simulation.notice) canvas?.reveal();
  }

  async function solve() {
    mode = 'place';
    await simulation.solve();
    if (!simulation.notice) canvas?.reveal();
  }
</script>

<EditorLayout
  title={t('editor')}
  aspect={COLUMNS / ROWS}
  draft={simulation.draft}
  {notes}
  onclear={() => show(BLANK)}
  onpaste={(pasted) => ('text' in pasted ? openText(pasted.text) : (failure = pasted.refusal))}
>
  {#snippet board()}
    <PaintableBoard
      bind:this={canvas}
      columns={COLUMNS}
      rows={ROWS}
      label={t(mode === 'draw' ? 'drawAdvice' : 'placeAdvice')}
      {field}
      {paint}
      {ontouch}
      onhover={([column]) => mode === 'place' && simulation.steer(column)}
      onkey={mode === 'place' ? onkey : undefined}
    />
  {/snippet}

  {#snippet tools()}
    {#if mode === 'draw'}
      <Brushes letters="RGBYP#H." nameOf={pairName} paintCell={grid.paintCell} bind:value={brush} />
    {:else}
      {const disabled = $derived(!simulation.landing)}
      <IconButton icon="turnLeft" label={t('turnLeft')} {disabled} onclick={keys.KeyZ} />
      <IconButton icon="turnRight" label={t('turnRight')} {disabled} onclick={keys.KeyX} />
      <IconButton icon="hardDrop" label={t('drop')} {disabled} onclick={keys.Space} />
    {/if}
  {/snippet}

  {#snippet transport()}
    <IconButton
      icon="retry"
      label={t('toStart')}
      disabled={position === 0}
      onclick={() => simulation.seek(0)}
    />
    <IconButton
      icon="left"
      label={t('stepBack')}
      disabled={position === 0}
      onclick={() => simulation.seek(position - 1)}
    />
    <IconButton
      icon={simulation.isPlaying ? 'pause' : 'play'}
      label={records(simulation.isPlaying ? 'pause' : 'play')}
      disabled={last === 0}
      onclick={togglePlay}
    />
    <IconButton
      icon="right"
      label={t('stepOn')}
      disabled={position === last}
      onclick={() => simulation.seek(position + 1)}
    />
  {/snippet}

  <section class="card panel">
    <Choice
      label={t('mode')}
      isStacked
      isUnlabelled
      options={[
        ['draw', t('mode.draw')],
        ['place', t('mode.place')],
      ]}
      bind:value={mode}
    />
    {#if mode === 'place' && drawing.moves.length === 0}
      <p class="warning">{t('needsPairs')}</p>
    {:else}
      <p class="soft small">{t(mode === 'draw' ? 'drawAdvice' : 'placeAdvice')}</p>
    {/if}
    <Pairs
      moves={drawing.moves}
      made={scene?.made ?? 0}
      {brush}
      onchange={(moves) => simulation.change({ moves })}
    />
    <div class="buttons">
      <button
        class="button"
        disabled={!scene?.landings.length || simulation.isThinking}
        onclick={suggest}
      >
        <Icon name="bulb" />{t('askEngine')}
      </button>
      <button class="button" disabled={position === 0} onclick={() => simulation.keepScene()}>
        {t('keepScene')}
      </button>
    </div>
  </section>

  <ChainTable {simulation} />

  <section class="card panel">
    <h2>
      {drawing.goal ? goalText(drawing.goal) : t('goal')}
      {#if timeline.isSolved && position === last}<mark>{t('solved')}</mark>{/if}
    </h2>
    <GoalEditor goal={drawing.goal} onchange={(goal) => simulation.change({ goal })} />
    <div class="buttons">
      <a
        class="button"
        href="study/puzzle?game=puyo&p={encodeURIComponent(code)}"
        onclick={() => history.replaceState(null, '', editorHref(code))}
      >
        <Icon name="pad" />{shared('play')}
      </a>
      <button class="button" disabled={!drawing.goal || simulation.isThinking} onclick={solve}>
        <Icon name="bulb" />{t(simulation.isThinking ? 'thinking' : 'solve')}
      </button>
    </div>
  </section>

  <SharePanel
    href={editorHref(code)}
    placeholder={t('pasteLink')}
    {failure}
    onopen={openText}
    ondownload={() => canvas?.download('puyo')}
  >
    <Choice
      label={t('otherSites')}
      isStacked
      options={externalLinks.map((one, index) => [index, SITES[one.site]])}
      bind:value={site}
    />
    {#if externalLink}
      <CopyField label={SITES[externalLink.site]} text={externalLink.link} />
      {#if !externalLink.isWhole}<p class="soft small">{t(`partial.${externalLink.site}`)}</p>{/if}
    {/if}
  </SharePanel>
</EditorLayout>
