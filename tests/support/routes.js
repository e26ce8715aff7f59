// Faults that end. The route itself stays: taking a page's last one away can lose a request that is
// on its way, or the news of it.

/** Answers with `answer`, until the function that this gives is called. */
export async function routeForNow(page, address, answer) {
  let hasEnded = false;
  await page.route(address, (route) => (hasEnded ? route.fallback() : answer(route)));
  return () => {
    hasEnded = true;
  };
}

export async function routeOnce(page, address, answer) {
  const end = await routeForNow(page, address, (route) => {
    end();
    return answer(route);
  });
}
