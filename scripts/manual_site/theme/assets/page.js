// The colour switch and the menu. It runs before the page is drawn, so that no other colours flash.
"use strict";

// A browser may deny storage, and the choice then lasts for this page.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const pageStyle = document.documentElement.style;
pageStyle.colorScheme = withStorage((storage) => storage.getItem("colours")) ?? "";

addEventListener("DOMContentLoaded", () => {
  document.getElementById("colours").onclick = () => {
    const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    pageStyle.colorScheme = (pageStyle.colorScheme || preferred) === "dark" ? "light" : "dark";
    withStorage((storage) => storage.setItem("colours", pageStyle.colorScheme));
  };

  const menu = document.getElementById("menu");
  menu.onclick = () => menu.setAttribute("aria-expanded", document.body.classList.toggle("menu-open"));

  const pages = document.getElementById("pages");
  const current = pages.querySelector("[aria-current]");
  if (current?.offsetTop > pages.clientHeight - 50) pages.scrollTop = current.offsetTop - pages.clientHeight / 2;
});
