<!-- A record's page, with the study feature's screens plugged in. -->
<script lang="ts">
  import { setStudyScreens } from '../features/records/studyScreens';
  import ViewerPage from '../features/records/ViewerPage.svelte';

  setStudyScreens({
    recordStudy: () => import('../features/study/RecordStudy.svelte'),
    takeOverOffer: () => import('../features/study/takeOver/Offer.svelte'),
    async edit({ overview, replay }, frame, seat) {
      const { openInEditor } = await import('../features/study/editing/open');
      return openInEditor(overview.game, replay.json(), frame, seat);
    },
  });
</script>

<ViewerPage />
