/* Following a page of docs/ as its reader would. What a fenced block means depends on its language:
 *
 *   sh     its commands are run, in one shell for the whole page, and must succeed
 *   text   its lines must each start a line of what the commands before it printed, in this order
 *   other  if the prose before it ends in "`NAME`:", it is saved as that file */
#pragma once

/* Starts in `folder`, which is inside the scratch folder. `setup` is shell commands to run first. Returns how many
 * blocks of output it checked. */
int page_run(const char *page, const char *folder, const char *setup);

/* The same, for a page that must show some output. */
void page_follow(const char *page, const char *folder, const char *setup);

/* Only saves the page's files, in a folder that exists. */
void page_save_files(const char *page, const char *folder);

/* Fails unless each line of the page's blocks in this language is also in `source`, whatever its indent. */
void page_assert_quotes(const char *page, const char *language, const char *source);
