// A phone's number pad may have no minus.
for (const button of document.querySelectorAll(".signed button")) {
  button.addEventListener("click", () => {
    const box = button.nextElementSibling;
    box.value = box.value.startsWith("-") ? box.value.slice(1) : `-${box.value}`;
    box.focus();
    box.setSelectionRange(box.value.length, box.value.length);
  });
}
