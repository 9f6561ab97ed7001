<!-- A wide link with four faces, to a way of playing together. -->
<script lang="ts">
  import Avatar from '../../lib/ui/Avatar.svelte';

  interface Props {
    href: string;
    title: string;
    about: string;
    /** A CPU's level, or null for a person. */
    faces?: (number | null)[];
  }
  const { href, title, about, faces = [null, 3, null, 7] }: Props = $props();
</script>

<a class="card row" {href}>
  <div>
    <h2>{title}</h2>
    <p class="soft small">{about}</p>
  </div>
  <span>
    {#each faces as level, seat (seat)}<Avatar {level} {seat} />{/each}
  </span>
</a>

<style>
  a {
    grid-column: 1 / -1;
    padding: var(--space-3) var(--space-5);
  }

  a:hover {
    border-color: var(--accent);
  }

  span {
    display: grid;
    flex: none;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    width: min(12rem, 40%);
  }
</style>
