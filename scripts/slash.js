// Some hosts serve a directory without the trailing slash that relative URLs need.
if (!/\/(index|[^/]*\.(html?|php))?$/i.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}
