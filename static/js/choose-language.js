/** Inlined in a static site's page, which holds each language. Keeps that of `?lang=`, or else the browser's. */
{
  const versions = [...document.querySelectorAll("template")].filter(({ lang }) => lang);
  const wanted = [
    new URLSearchParams(location.search).get("lang"),
    ...navigator.languages.map((tag) => tag.slice(0, 2)),
  ];
  const [chosen] = [...wanted, "en"].flatMap((code) => versions.filter(({ lang }) => lang === code));
  document.documentElement.lang = chosen.lang;
  document.title = chosen.title;
  chosen.before(chosen.content);
  for (const version of versions) version.remove();
}
