# yaml-language-server: $schema=.schemas/ladder.json
id: PREFIX
title: TITLE
summary: Exercises for this course.
