// The sign-in page works without this.

// Back must not send a mistyped code again, and so show most of it to the next pupil.
history.replaceState(null, "", location.href);
addEventListener("pagehide", () => {
  for (const input of document.querySelectorAll("input")) input.value = "";
});

// After a slip, they still go on to where they were heading.
document.forms[0].action += location.hash;
